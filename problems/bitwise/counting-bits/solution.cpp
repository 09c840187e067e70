// Counting Bits: each binary place repeats a run of zeros and a run of ones. O(log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long ones = 0;
    for (long long bit = 1; bit <= n; bit *= 2) {
        const long long periods = (n + 1) / (2 * bit), rest = (n + 1) % (2 * bit);
        ones += periods * bit + max(0LL, rest - bit);
    }
    cout << ones << '\n';
}
