/* Marks the functions that the shared library exports. */
#ifndef BINDERY_EXPORT_H
#define BINDERY_EXPORT_H

/* On Windows only the DLL's own build defines BINDERY_BUILDING_DLL. A program needs no macro for either library, since
   it can call a function of a DLL without dllimport. */
#if defined(_WIN32) && defined(BINDERY_BUILDING_DLL)
#define BINDERY_API __declspec(dllexport)
#elif !defined(_WIN32) && defined(__GNUC__)
#define BINDERY_API __attribute__((visibility("default")))
#else
#define BINDERY_API
#endif

#endif
