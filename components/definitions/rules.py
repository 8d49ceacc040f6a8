"""The one vocabulary of conditions and effects."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from components.definitions.base import (
    MAX_GOLD,
    MAX_TEXT,
    Amount,
    CharacterId,
    Count,
    Definition,
    EditionId,
    EnemyId,
    Flag,
    Gold,
    ItemId,
    JobId,
    Keyword,
    Language,
    Many,
    Name,
    PlaceId,
    RaceId,
    ReadingId,
    RumourId,
    ShopId,
    SoundId,
    Table,
    TalkId,
    Text,
    VoicelineId,
    WeatherId,
    Word,
)
from components.definitions.remarks import Remark
from components.definitions.spelling import BadValueError
from components.definitions.times import Dates, Days, TimeOfDay, WrittenHours
from components.voice import Gender

CropStage = Literal["bare", "growing", "ripe", "weeds"]
Meeting = Literal["interrupt", "interrupt_no_repeat", "queue", "queue_no_repeat", "drop"]

MAX_COPIES = 10_000
MAX_WAIT_MINUTES = 7 * 24 * 60
MAX_AWAY_HOURS = 365 * 24

T = TypeVar("T")


def _needs_speaker(value: object, info: ValidationInfo) -> object:
    if info.context and not info.context.has_speaker:
        raise BadValueError(
            "this condition is about the speaker, and nobody speaks here",
            "use it in talk; here, test flag, happened, heard or at",
        )
    return value


def _rejoin_places(table: object) -> object:
    """TOML reads the bare key `farm.field` as a table inside a table."""
    if not isinstance(table, dict):
        return table
    joined = {}
    for key, value in table.items():
        if isinstance(value, dict):
            joined.update({f"{key}.{place}": inner for place, inner in value.items()})
        else:
            joined[key] = value
    return joined


def _variable_value(value: object, info: ValidationInfo) -> str | int:
    if type(value) is int and abs(value) <= MAX_GOLD:
        return value
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        raise BadValueError(
            "a variable cannot have this value",
            f"write an id or a short text in quotes, or a whole number up to {MAX_GOLD:,}",
        )
    if scope := info.context:
        return scope.find("interchangeable", value) or scope.find("character", value) or value
    return value


OfSpeaker = Annotated[Many[T], AfterValidator(_needs_speaker)]
CropStages = Annotated[Table[PlaceId, Keyword[CropStage]], BeforeValidator(_rejoin_places)]
Value = Annotated[str | int, PlainValidator(_variable_value, json_schema_input_type=str | int)]


class Condition(Definition):
    """Every key that is given must hold."""

    flag: Many[Flag] = ()
    alive: Many[CharacterId] = ()
    dead: Many[CharacterId] = ()
    at: Table[CharacterId, PlaceId] = Field(default_factory=dict)
    time: WrittenHours | None = None
    days: Days | None = None
    dates: Dates | None = None
    weather: Many[WeatherId] = ()
    """Any one of them."""
    crop: CropStages = Field(default_factory=dict)
    stock: Table[ShopId, ItemId] = Field(default_factory=dict)
    known_to: Table[CharacterId, RumourId] = Field(default_factory=dict)
    happened: Many[RumourId] = ()

    # About the player.
    has: Many[ItemId] = ()
    gold: Gold | None = None
    heard: Many[RumourId] = ()
    traced: Many[RumourId] = ()
    """The player has had these from someone with whom they began."""

    # About the speaker. Where nobody speaks, these cannot be used.
    knows: OfSpeaker[RumourId] = ()
    job: OfSpeaker[JobId] = ()
    """Any one of them."""
    activity: OfSpeaker[Word] = ()
    """Any one of them."""
    gender: Annotated[Keyword[Gender], AfterValidator(_needs_speaker)] | None = None
    streak: Annotated[Count, AfterValidator(_needs_speaker)] | None = None
    """They have won at least this many races running."""

    any: Many["Condition"] = ()
    none: Many["Condition"] = ()


class Effect(Definition):
    """The keys that are given take effect in the order that they have here."""

    set: Many[Flag] = ()
    clear: Many[Flag] = ()
    take: Many[ItemId] = ()
    give: Many[ItemId] = ()
    gold: Amount = 0
    """Added to the player's gold."""
    heal: Amount = 0
    gain: Table[Flag, Amount] = Field(default_factory=dict)
    """Added to the player's abilities."""
    pay: Table[CharacterId, Amount] = Field(default_factory=dict)
    stock: Table[ShopId, Table[ItemId, Amount]] = Field(default_factory=dict)
    weather: WeatherId | None = None
    kill: Many[CharacterId] = ()
    rumour: Many[RumourId] = ()
    hear: Many[RumourId] = ()
    """The player hears it: from the speaker, if there is one."""
    sound: SoundId | None = None
    """One of the game's sounds, or of the world's own, to play once."""
    notice: Text | None = None
    comment: VoicelineId | None = None
    context: Table[Name, Value] = Field(default_factory=dict)
    """The values of the variables in `comment`."""
    copies: Annotated[Count, Field(ge=1, le=MAX_COPIES)] = 1
    """How many times `comment` is enqueued."""
    end: Text | None = None

    # These need the player there.
    blank: Many[CharacterId] = ()
    """They lose the name, looks and voice that were read from their records."""
    identify: Many[CharacterId] = ()
    """They are read from their records afresh."""
    slay: Many[CharacterId] = ()
    """They die in the scene, and the ReadWrite manager does the rest."""
    narrate: Text | None = None
    meet: Keyword[Meeting] = "queue"
    """How `narrate` meets the narrator's present speech."""
    say: Many[Remark] = ()
    language: Language | None = None
    """Of `say`, if it is not the world's."""
    cry: Many[RumourId] = ()
    """The player tells everyone in the level."""
    talk: TalkId | None = None
    go: PlaceId | None = None
    sleep: TimeOfDay | None = None
    """Until when."""
    wait: Annotated[Count, Field(le=MAX_WAIT_MINUTES)] = 0
    """Game minutes."""
    away: Annotated[Count, Field(le=MAX_AWAY_HOURS)] = 0
    """Real hours, as if the game had been closed."""
    shop: ShopId | None = None
    fight: EnemyId | None = None
    race: RaceId | None = None
    read: ReadingId | None = None
    edition: EditionId | None = None
    """In which `read` is opened, if not in the one being played."""

    @model_validator(mode="after")
    def _note_comment(self, info: ValidationInfo) -> Self:
        if self.comment and info.context:
            info.context.comments.append((self.comment, tuple(self.context), info.context.spot))
        return self

    @property
    def needs_player(self) -> bool:
        screens = (self.talk, self.shop, self.fight, self.race, self.read)
        people = (self.blank, self.identify, self.slay)
        speech = (self.narrate, self.say, self.cry)
        return any((*people, *speech, *screens)) or self.moves_on

    @property
    def moves_on(self) -> bool:
        """To another place, or a later time."""
        return any((self.go, self.sleep is not None, self.wait, self.away))


class Guarded(Definition):
    """Something that applies only while its conditions allow."""

    only_if: Condition | None = Field(default=None, alias="if")
    unless: Condition | None = None


class Rule(Guarded):
    """Something with conditions and effects."""

    do: Many[Effect] = ()
