// Square: one multiplication.
class Solution {
public:
    int square(int n) { return n * n; }
};

// BEGIN DRIVER
#include <cstdio>

int main() {
    int n = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    std::printf("%d\n", Solution().square(n));
}
// END DRIVER
