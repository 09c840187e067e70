// Erases by value, which removes every copy from that half.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    multiset<int> low, high;
    for (int i = 0; i < n; ++i) {
        (low.empty() || x[i] <= *low.rbegin() ? low : high).insert(x[i]);
        if (i >= k) {
            auto& half = x[i - k] <= *low.rbegin() ? low : high;
            half.erase(x[i - k]);
        }
        while (low.size() > high.size() + 1) high.insert(low.extract(prev(low.end())));
        while (low.size() < high.size()) low.insert(high.extract(high.begin()));
        if (i >= k - 1) cout << (low.empty() ? 0 : *low.rbegin()) << " \n"[i == n - 1];
    }
}
