// Compares suffixes letter by letter, both to sort them and to find the LCPs. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    const auto shared = [&](int a, int b) {
        int length = 0;
        while (max(a, b) + length < n && s[a + length] == s[b + length]) ++length;
        return length;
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
