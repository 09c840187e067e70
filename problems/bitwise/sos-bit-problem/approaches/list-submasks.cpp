// Lists the submasks of each element and of its complement. O(n 2^20) at worst.
#include <bits/stdc++.h>
using namespace std;

constexpr int kAll = (1 << 20) - 1;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> copies(kAll + 1);
    for (const int value : x) ++copies[value];
    const auto total = [&](int fixed, int free) {
        int sum = copies[fixed];
        for (int part = free; part > 0; part = (part - 1) & free) sum += copies[fixed | part];
        return sum;
    };
    for (const int value : x) {
        cout << total(0, value) << ' ' << total(value, kAll ^ value) << ' '
             << n - total(0, kAll ^ value) << '\n';
    }
}
