// Subtracts the largest digit, one step at a time. O(n log n). It gives up after 10^9 steps, long
// past the time limit.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, steps = 0;
    cin >> n;
    for (; n > 0; ++steps) {
        if (steps == 1'000'000'000) return 1;
        long long largest = 0;
        for (long long rest = n; rest > 0; rest /= 10) largest = max(largest, rest % 10);
        n -= largest;
    }
    cout << steps << '\n';
}
