"""The Home tab: the weather where one lives, with no model involved."""

import streamlit as st

from weather_agent.basics.clock import HOUR
from weather_agent.chart.figure import figure
from weather_agent.events import Notice
from weather_agent.facts.scope import Scope
from weather_agent.ui.web import cards, display
from weather_agent.ui.web.conversation import examples, question_box
from weather_agent.ui.web.display import errors_shown, markup
from weather_agent.ui.web.settings import save
from weather_agent.ui.web.visitor import Visit
from weather_agent.wording.notices import doubts

WEEK, NEXT_HOURS = "today and the next 6 days", 36 * HOUR


def home_tab(visit: Visit) -> None:
    with st.container(key="body"), errors_shown():
        if visit.assistant.preferences.load().home:
            _weather(visit)
        else:
            _welcome(visit)
    question_box(visit)


def _welcome(visit: Visit) -> None:
    st.header("Where do you live?", anchor=False)
    st.markdown("This page will then open on your weather.")
    hint, saved = "Town or postcode, such as Leeds", [visit, "home", "first_home"]
    with st.form("welcome", border=False), st.container(horizontal=True):
        st.text_input("Your home", key="first_home", placeholder=hint, label_visibility="collapsed")
        st.form_submit_button("Show my weather", type="primary", on_click=save, args=saved)
    examples(visit)


def _weather(visit: Visit) -> None:
    report, now = visit.assistant.forecast(when=WEEK), visit.assistant.clock()
    week = Scope.of(report, now)
    days = week.by_day()
    display.show_warnings([report])
    markup(cards.hero(days[0]))
    for doubt in doubts(report, now=now):
        display.show_notice(Notice(doubt))
    periods = {"Next hours": week.between(week.ahead.start, week.ahead.start + NEXT_HOURS)}
    periods |= {f"{day.start:%a}": day for day in days[1:]} | {"Week": week}
    with st.container(key="card"):
        shown = st.pills(
            "Period",
            periods,
            default="Next hours",
            required=True,
            wrap=False,
            label_visibility="collapsed",
        )
        markup(figure([periods[shown]], now))
    markup(cards.days(week))
    display.show_credit([report], now)
