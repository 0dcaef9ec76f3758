// Contest programs include it for system("pause"), or out of habit.
#pragma once
#include <stdlib.h>
#include <string.h>
