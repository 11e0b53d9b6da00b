"""The clock that deadlines read in tests."""


class Stopwatch:
    """It moves only when a test says so, and so a slow machine times nothing out."""

    seconds = 0

    def monotonic(self):
        return self.seconds

    def taking(self, seconds, reply=None):
        """For a stand-in's script or faults: `reply`, or the usual one, after `seconds`."""

        def answer(_request):
            self.seconds += seconds
            return reply

        return answer
