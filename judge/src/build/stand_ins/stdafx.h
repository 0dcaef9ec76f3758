// What Visual Studio's precompiled header holds in a new console project.
#ifndef MAZEPROOF_STDAFX
#define MAZEPROOF_STDAFX
#include <stdio.h>
#ifdef _WIN32
#include <tchar.h>
#else
typedef char _TCHAR, TCHAR;
#define _tmain main
#endif
#endif
