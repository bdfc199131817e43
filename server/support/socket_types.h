#pragma once

// The system's timeval, which hiredis takes but does not declare.
#ifdef _WIN32
#include <winsock2.h>
#else
#include <sys/time.h>
#endif
