"""A chat model written as rules: no key, no download, and the same graph and tools as Gemini.

    reading        one question alone: its `subjects`, `forms`, `places`, `times` and `wishes`
    conversation   a follow-up changes the parts that it names, and `legs` its place and time
    planning       from there to tool calls, and from their reports to `scopes`
    model          the LangChain side

The facts come from `facts`, and the words from `wording`.
"""
