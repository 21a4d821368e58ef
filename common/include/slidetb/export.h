/* Marks what a shared slidetb library exports. */
#ifndef SLIDETB_EXPORT_H
#define SLIDETB_EXPORT_H

#if !defined(_WIN32)
#define SLIDETB_API __attribute__((visibility("default")))
#elif defined(SLIDETB_BUILDING_DLL)
#define SLIDETB_API __declspec(dllexport)
#else
#define SLIDETB_API /* functions are imported without being marked */
#endif

#endif
