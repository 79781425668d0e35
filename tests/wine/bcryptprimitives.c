/* Windows 10's source of random bytes, which Rust's libraries import and Wine 8 lacks. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count)
{
    return count <= MAXDWORD && RtlGenRandom(bytes, (ULONG)count);
}
