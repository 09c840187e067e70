// Wrong: five large values overflow a 32-bit total.
#include <cstdio>

bool read(int& number) { return std::scanf("%d", &number) == 1; }

int main() {
    int count;
    read(count);
    unsigned total = 0;
    for (int value; read(value);) total += value;
    std::printf("%lld\n", static_cast<long long>(total));
}
