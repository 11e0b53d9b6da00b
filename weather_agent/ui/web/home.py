"""The Home tab: the weather where one lives, with no model involved."""

import streamlit as st

from weather_agent.basics.clock import DAY
from weather_agent.chart.figure import figure
from weather_agent.events import Notice
from weather_agent.facts.scope import Scope
from weather_agent.ui.web import cards, display
from weather_agent.ui.web.chat import examples
from weather_agent.ui.web.display import literal, markup
from weather_agent.ui.web.polling import rerun_when
from weather_agent.ui.web.settings import save
from weather_agent.ui.web.visitor import Visit
from weather_agent.ui.web.week import Week
from weather_agent.weather.alerts import Grade
from weather_agent.weather.report import Report
from weather_agent.wording.notices import WarningText, doubts, warning_texts
from weather_agent.wording.phrases import long_date

CLOCK_SECONDS = 3  # between looks at the clock, and so the longest wait when a machine wakes


def home_tab(visit: Visit) -> None:
    state, profile = st.session_state, visit.assistant.preferences.load()
    if not profile.home:
        _welcome(visit)
        return
    if "week" not in state or state.week.is_outdated():
        state.week = Week(visit.assistant)
    elif state.week.is_due():
        state.week.refresh()
    week: Week = state.week
    loading, scope = week.is_loading(), week.scope()

    if loading and not scope:
        st.markdown(f":shimmer[Loading the weather for {literal(profile.home)}]")
        st.skeleton(320)
    elif week.failure:
        st.error(literal(week.failure))
        st.button("Retry", on_click=week.refresh)
    if scope:
        _weather(scope, week)
    if loading:
        rerun_when(lambda: not week.is_loading())
    else:
        rerun_when(week.is_due, every=CLOCK_SECONDS)


def _welcome(visit: Visit) -> None:
    st.header("Where do you live?", anchor=False)
    st.markdown("This page will then open on your weather.")
    hint, saved = "Town or postcode, such as Leeds", [visit, "home", "first_home"]
    with st.form("welcome", border=False), st.container(horizontal=True):
        st.text_input("Your home", key="first_home", placeholder=hint, label_visibility="collapsed")
        st.form_submit_button("Show my weather", type="primary", on_click=save, args=saved)
    examples(visit)


def _weather(scope: Scope, week: Week) -> None:
    report, now = scope.report, scope.now
    with st.container(key="glance", gap="xsmall"):
        display.show_warnings([report], folded=_lesser_warnings(report))
        markup(cards.hero(scope.by_day()[0]))
        if strip := cards.strip(scope):
            markup(strip)
        for doubt in doubts(report, now=now):
            display.show_notice(Notice(doubt))
        if report.stale:
            st.button("Retry", "refresh", on_click=week.refresh, disabled=week.is_loading())
        _days_and_chart(scope)
        display.show_credit([report], now)


def _lesser_warnings(report: Report) -> list[WarningText]:
    """Those that are not grave enough to push the weather off the screen."""
    alerts = report.warnings.alerts if report.warnings else []
    texts = zip(warning_texts(report), alerts, strict=False)
    return [text for text, alert in texts if alert.grade in (Grade.MINOR, Grade.MODERATE)]


def _days_and_chart(week: Scope) -> None:
    """A day's card opens that day in the chart. Today's opens the next 24 hours."""
    state = st.session_state
    days = {day.dates[0]: day for day in week.by_day()}
    chosen = state.day if state.get("day") in days else week.today
    with st.container(key="days"):
        for date, day in days.items():
            with st.container(key=f"day:{date}"):
                markup(cards.day(day, week))
                st.button(  # the style sheet lays it over the card, unseen
                    long_date(date),
                    type="primary" if date == chosen and not state.get("whole") else "secondary",
                    on_click=state.update,
                    kwargs={"day": date, "whole": False},
                )
    with st.container(key="card", gap=None):
        if state.get("whole"):
            markup(figure([week], week.now))
        elif chosen == week.today:
            markup(figure([week.between(week.ahead.start, week.ahead.start + DAY)], week.now))
        else:
            markup(figure([days[chosen]], week.now, headings=[cards.sentence(days[chosen])]))
        st.toggle("Whole week", key="whole")
