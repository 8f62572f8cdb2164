"""Operations and ferry routes in the window, for any game that gives the staff its `Forces`."""
