// Macros, because `unsigned __int64` is common.
#ifndef __int64
#define __int64 long long
#endif
#define _int64 long long
