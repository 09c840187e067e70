// Finds common prefixes by binary search on hashes modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<uint64_t> prefix{0}, power{1};
    for (const char letter : s) {
        prefix.push_back(prefix.back() * 131 + letter);
        power.push_back(power.back() * 131);
    }
    const auto hash = [&](int start, int length) {
        return prefix[start + length] - prefix[start] * power[length];
    };
    const auto shared = [&](int a, int b) {
        int low = 0, high = n - max(a, b);
        while (low < high) {
            const int middle = (low + high + 1) / 2;
            if (hash(a, middle) == hash(b, middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    };
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    stable_sort(order.begin(), order.end(), [&](int a, int b) {
        const int length = shared(a, b);
        return s[a + length] < s[b + length];
    });
    long long total = n * (n + 1LL) / 2;
    for (int i = 1; i < n; ++i) total -= shared(order[i - 1], order[i]);
    cout << total << '\n';
}
