"""What a game was set up for, as `Sitting.occasion` stores it. A day's deal and a stop write their own."""

FAIR = "fair"  # Its opponent and head start were suggested.
# Those of games among people, in which a child gets the suggested head start. Together chose her pack too.
EVENED_OUT = EVEN, TOGETHER = "even", "together"
