/* Stand-ins for the non-standard functions and types of Visual Studio that solutions use. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#define memcpy_s(to, room, from, count) (!memcpy(to, from, count))
#define getch() 0
#define _getch() 0
#define Sleep(milliseconds) ((void)0)
#define _tmain main
#define _TCHAR char
#define errno_t int
#ifndef _WIN32
#define __int64 long long
#endif
