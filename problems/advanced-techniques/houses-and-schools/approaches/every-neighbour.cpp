// Tries every previous school, for every house and number of schools. O(k n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> p(n + 1), q(n + 1), best(n + 1);
    const auto left = [&](int a, int b) { return q[b] - q[a] - a * (p[b] - p[a]); };
    const auto right = [&](int a, int b) { return b * (p[b] - p[a - 1]) - q[b] + q[a - 1]; };
    for (int i = 1; i <= n; ++i) {
        cin >> p[i];
        q[i] = q[i - 1] + i * p[i];
        p[i] += p[i - 1];
        best[i] = right(1, i);
    }
    while (--k) {
        for (int b = n; b > 1; --b) {
            for (int a = 1; a < b; ++a) {
                const int middle = (a + b) / 2;
                best[b] = min(best[b], best[a] + left(a, middle) + right(middle + 1, b));
            }
        }
    }
    for (int b = 1; b <= n; ++b) best[b] += left(b, n);
    cout << *min_element(best.begin() + 1, best.end()) << '\n';
}
