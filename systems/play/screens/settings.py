"""The settings, a page for each kind."""

from components.page import Control, Page
from systems.play.screen import Screen
from systems.play.screens.key_bindings import KeyBindings
from systems.play.screens.setting_controls import (
    choice,
    language,
    narration,
    screen_reader,
    slider,
    switch,
)

VOLUME = (0, 1, 0.1)


class SettingsMenu(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        controls = (
            Control(tr("Speech"), SpeechSettings(stage).open),
            Control(tr("Volume"), VolumeSettings(stage).open),
            Control(tr("Subtitles and picture"), PictureSettings(stage).open),
            Control(tr("Game"), GameSettings(stage).open),
            Control(tr("Keys"), KeyBindings(stage).open),
            language(stage),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Settings"), controls=controls)


class SpeechSettings(Screen):
    _voices: tuple[str, ...] = ()

    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        engines: dict[str | None, str] = {
            "auto": tr("Best available"),
            "espeak": tr("Built-in voices"),
            "system": tr("System voices"),
        }
        if stage.host.natural_voices.installed:
            engines["piper"] = tr("Natural voices")
        if stage.settings.engine == "polly":
            engines["polly"] = "Amazon Polly"
        voices: dict[str | None, str] = {None: tr("Usual")}
        voices.update((name, name.replace(":", ": ", 1)) for name in self._voices)
        controls = (
            choice(stage, "engine", tr("Characters' voices"), engines),
            choice(stage, "voice", tr("Narrator's voice"), voices),
            slider(stage, "rate", tr("Speech rate"), (0.5, 3, 0.1)),
            slider(stage, "pitch", tr("Narrator's pitch"), (-6, 6, 1), "{:+.0f}".format),
            narration(stage),
            switch(stage, "speak_subtitles", tr("Speak subtitles")),
            switch(stage, "speak_missing", tr("Speak lines whose recording is missing")),
            screen_reader(stage),
            *self._download(),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Speech"), controls=controls)

    def update(self) -> None:
        if (voices := self.stage.host.voice_names()) != self._voices:
            self._voices = voices
            self.refresh()

    def _download(self) -> tuple[Control, ...]:
        natural = self.stage.host.natural_voices
        if natural.installed or natural.progress is not None:
            return ()
        size = self.tr("{size} MB download", size=natural.megabytes)
        return (Control(self.tr("Natural voices"), natural.start, value=size),)


class VolumeSettings(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        controls = (
            slider(stage, "narrator_volume", tr("Narrator"), (0.1, 1, 0.1)),
            slider(stage, "dialogue_volume", tr("Dialogue"), VOLUME),
            slider(stage, "overheard_volume", tr("Overheard talk"), VOLUME),
            slider(stage, "commentary_volume", tr("Commentary"), VOLUME),
            slider(stage, "sound_volume", tr("Sounds"), VOLUME),
            switch(stage, "overheard", tr("Villagers talk as you pass")),
            switch(stage, "commentary", tr("The commentator talks")),
            switch(stage, "mono", tr("Mono")),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Volume"), controls=controls)


class PictureSettings(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr

        def speed(value: float) -> str:
            return tr("{number} letters a second", number=int(value))

        tables: dict[str | None, str] = {"default": tr("Usual"), "didimo": "Didimo"}
        controls = (
            slider(stage, "subtitle_size", tr("Subtitle size"), (0.75, 2, 0.25)),
            slider(stage, "reading_speed", tr("Reading speed"), (5, 40, 5), speed),
            switch(stage, "auto_advance", tr("Dialogue goes on by itself")),
            switch(stage, "high_contrast", tr("High contrast")),
            switch(stage, "reduced_motion", tr("Reduced motion")),
            slider(stage, "lip_offset", tr("Lips ahead"), (-300, 300, 20), "{:+.0f} ms".format),
            choice(stage, "viseme_table", tr("Mouth shapes"), tables),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Subtitles and picture"), controls=controls)


class GameSettings(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        controls = (
            slider(stage, "game_speed", tr("Game speed"), (0.25, 4, 0.25)),
            switch(stage, "live_while_away", tr("Life goes on while the game is closed")),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Game"), controls=controls)
