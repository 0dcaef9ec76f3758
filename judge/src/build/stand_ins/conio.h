// A judge has no keyboard, so a wait for a key ends at once.
#pragma once
static int getch(void) { return 0; }
static int _getch(void) { return 0; }
