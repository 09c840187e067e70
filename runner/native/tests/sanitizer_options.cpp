// A program's measured peak starts from its worker's size, so executor_sanitized must not hoard
// freed memory, of which AddressSanitizer would keep 256 MiB.
extern "C" const char* __asan_default_options() { return "quarantine_size_mb=2"; }
