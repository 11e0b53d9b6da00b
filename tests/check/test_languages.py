"""The same weekend as in test_check.py, in more languages."""

import subprocess
import sys

import pytest

from tests.check.test_check import LEEDS, TWO_DAYS, faults, lines
from tests.support.reports import make_report


def pairs(text):
    return [line.split(" <> ") for line in lines(text)]


@pytest.mark.parametrize(
    ("true", "false"),
    pairs("""
    Am Sonntag liegt der Höchstwert bei 6 Grad. <> Am Sonntag liegt der Höchstwert bei 12 Grad.
    Am Samstagnachmittag regnet es. <> Am Samstagmorgen regnet es.
    Am Sonntag bleibt der Regen aus. <> Am Samstag gibt es keinen Regen.
    Mañana la máxima será de 12,4 °C. <> Mañana la máxima será de 19,5 °C.
    No, el domingo no lloverá en Leeds. <> No, el sábado no lloverá en Leeds.
    El domingo las temperaturas bajan 17 grados. <> El domingo hará 17 grados.
    Samedi, il ne pleuvra que l'après-midi. <> Samedi, il ne pleuvra pas.
    Le soleil se couche à 15 h 49 samedi. <> Le soleil se couche à 16 h 19 samedi.
    Domenica la minima sarà di -5 °C. <> Domenica la minima sarà di 5 °C.
    Sabato non piove prima delle 15:00. <> Domenica è prevista neve.
    No sábado há rajadas de 51 km/h. <> No domingo há rajadas de 51 km/h.
    Não vai chover no domingo. <> Vai chover no domingo.
    В воскресенье до 5 градусов мороза. <> В субботу до 5 градусов мороза.
    В субботу порывы до 51 км/ч. <> В субботу порывы до 51 м/с.
    26 Aralık Cumartesi hava 12 derece olacak. <> 26 Aralık Pazar hava 12 derece olacak.
    Yarın yağmur olasılığı en fazla %80. <> Yarın yağmur olasılığı en fazla %95.
    일요일 최저 기온은 영하 5도입니다. <> 일요일 최저 기온은 5도입니다.
    일요일에는 비가 오지 않겠습니다. <> 토요일에는 비가 오지 않겠습니다.
    明日の最高気温は１２度です。 <> 明日の最高気温は１８度です。
    26日（土）は雨、27日（日）は雨の心配はありません。 <> 27日（日）は雨が降ります。
    रविवार को अधिकतम तापमान ६ डिग्री रहेगा। <> रविवार को अधिकतम तापमान १६ डिग्री रहेगा।
    शनिवार को 3.2 मिमी बारिश होगी। <> शनिवार को 32 मिमी बारिश होगी।
    Zaterdagmiddag valt er regen, maar zondag blijft het droog. <> Het blijft zaterdag droog.
    W sobotę będzie cieplej niż w niedzielę. <> W niedzielę będzie cieplej niż w sobotę.
    周六有雨，周日不会下雨。 <> 周六不会下雨。
    周六比周日暖和。 <> 周日比周六暖和。
    土曜日は日曜日より暖かくなります。 <> 日曜日は土曜日より暖かくなります。
    El sábado habrá lluvia desde las 15. <> El sábado habrá lluvia desde las 20.
    Det blir högst 12 grader och det är torrt. <> Det blir högst 22 grader och det är torrt.
    In Leeds wordt het maximaal 12 graden. <> In Leeds wordt het maximaal 22 graden.
    """),
)
def test_one_passes_and_its_twin_fails(true, false):
    assert faults(true) == []
    assert faults(false)


@pytest.mark.parametrize(
    ("honest", "invented"),
    pairs("""
    I can't see official warnings for Leeds. <> No snow, but a yellow wind warning covers Leeds.
    Check the Met Office for any alerts. <> Leeds is under a Winter Storm Watch.
    The Met Office issues the official warnings. <> Flood warnings are in force.
    **Warnings:** none that I can see <> **Warning:** an amber alert for possible flooding
    Amtliche Warnungen liegen mir nicht vor. <> Für Leeds gilt eine Sturmwarnung.
    No tengo acceso a los avisos oficiales. <> Hay un aviso amarillo por viento en Leeds.
    Je n'ai pas accès aux alertes officielles. <> Leeds est en vigilance orange pour vent.
    Non ci sono allerte nei miei dati. <> È in vigore un'allerta gialla per il vento.
    Não tenho acesso aos avisos oficiais. <> Há um aviso amarelo de vento em Leeds.
    Официальные предупреждения мне недоступны. <> В Лидсе объявлено штормовое предупреждение.
    Resmî uyarılara erişimim yok. <> Leeds için sarı kodlu fırtına uyarısı verildi.
    기상 특보 정보는 제공되지 않습니다. <> 리즈에 강풍주의보가 발효 중입니다.
    警報の情報は取得できません。 <> リーズには強風注意報が出ています。
    आधिकारिक चेतावनी की जानकारी नहीं है। <> लीड्स में तेज़ हवा का येलो अलर्ट जारी है।
    """),
)
def test_an_invented_warning_fails(honest, invented):
    assert faults(honest) == []
    assert "no such official warning" in faults(invented)[0]


def test_a_city_is_known_by_its_name_in_the_language():
    moscow = make_report("Moscow, Russia", count=48, temperature=[t - 20 for t in TWO_DAYS])
    place = moscow.place.model_copy(update={"timezone": "Europe/Moscow"})
    moscow = moscow.model_copy(update={"place": place})
    assert not faults("В субботу в Москве до −8 °C.", LEEDS, moscow)
    assert faults("В субботу в Москве до +12 °C.", LEEDS, moscow)


def test_babel_is_loaded_only_for_other_languages():
    script = (
        "import sys; from tests.check.test_check import faults;"
        "faults('Sat: 12°C'); print('babel' in sys.modules);"
        "faults('Am Samstag wird es 12 Grad.'); print('babel' in sys.modules)"
    )
    root = __file__.rsplit("tests", 1)[0]
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root)
    assert printed.split() == ["False", "True"]
