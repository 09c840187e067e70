// Wrong: assumes that a count passes the end of the array at most once, as k <= n.
#include <cstdio>

int ring[10'000];

int main() {
    int n, k;
    if (std::scanf("%d %d", &n, &k) != 2) return 1;
    for (int i = 0; i < n; ++i) ring[i] = i + 1;
    for (int size = n, index = 0; size > 0; --size) {
        index += k - 1;
        if (index >= size) index -= size;
        std::printf("%s%d", size == n ? "<" : ", ", ring[index]);
        for (int i = index; i + 1 < size; ++i) ring[i] = ring[i + 1];
    }
    std::puts(">");
}
