"""The ids and times that profiles, tasks and stored games carry."""

from typing import Annotated

from msgspec import Meta

LAST_TIME = 32e9  # In seconds since 1970: as far as every system can show a date.

Id = Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")]  # Ids become file names.
Time = Annotated[float, Meta(ge=0, le=LAST_TIME)]
