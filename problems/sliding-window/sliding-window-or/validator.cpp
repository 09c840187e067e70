// Validator: n and k, and the rule of the stream.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main() { return toolkit::validate(toolkit::read_stream_case); }
