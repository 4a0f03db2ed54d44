/* A stand-in for bcryptprimitives.dll, which Wine 8 lacks. Rust's standard library imports
 * ProcessPrng from it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return RtlGenRandom(buffer, (ULONG)length);
}
