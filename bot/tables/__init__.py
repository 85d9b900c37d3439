"""Tables: seats, clocks and the run of hands. `manager` is the way in."""
