// Uses no CPU for 20 s.
#include <unistd.h>

int main() { sleep(20); }
