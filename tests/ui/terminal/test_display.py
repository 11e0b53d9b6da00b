def test_an_unchanged_card_is_not_drawn_again(run, use):
    use(FORCE_COLOR=1)
    turns = ["rain in Leeds on Sunday?", "how much?", "and Monday?"]
    shown = run("--model", "builtin", stdin="\n".join(turns)).out
    assert (shown.count("Sunday 27 December"), shown.count("Monday 28 December")) == (1, 1)
