"""What a question can be about."""

from enum import StrEnum, auto


class Topic(StrEnum):
    GENERAL = auto()
    TEMPERATURE = auto()
    HOT = auto()
    COLD = auto()
    FROST = auto()
    RAIN = auto()
    DRY = auto()  # the same facts as RAIN, with yes and no the other way round
    NEXT_RAIN = auto()  # when it starts, or stops
    SNOW = auto()
    STORM = auto()
    FOG = auto()
    WIND = auto()
    HUMIDITY = auto()
    SUN = auto()
    CLOUD = auto()
    UV = auto()
    SUNRISE = auto()
    SUNSET = auto()
    UMBRELLA = auto()
    COAT = auto()
    LIGHT_CLOTHES = auto()
    CLOTHING = auto()
    WARNINGS = auto()
    AIR = auto()
    POLLEN = auto()
    SEA = auto()
    CONFIDENCE = auto()
