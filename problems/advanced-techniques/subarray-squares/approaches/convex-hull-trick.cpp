// A cut a is the line -2 p[a] x + before[a] + p[a]^2, to be asked at x = p[end]. O(k n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> p(n + 1), best(n + 1), intercept(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> p[i];
        p[i] += p[i - 1];
        best[i] = p[i] * p[i];
    }
    const auto hidden = [&](int a, int b, int c) {
        return __int128_t{intercept[c] - intercept[b]} * (p[b] - p[a]) <=
               __int128_t{intercept[b] - intercept[a]} * (p[c] - p[b]);
    };
    vector<int> hull(n);
    for (int pieces = 2; pieces <= k; ++pieces) {
        for (int i = 0; i <= n; ++i) intercept[i] = best[i] + p[i] * p[i];
        for (int end = pieces, head = 0, tail = 0; end <= n; ++end) {
            while (tail - head > 1 && hidden(hull[tail - 2], hull[tail - 1], end - 1)) --tail;
            hull[tail++] = end - 1;
            const auto height = [&](int a) { return intercept[a] - 2 * p[a] * p[end]; };
            while (tail - head > 1 && height(hull[head + 1]) <= height(hull[head])) ++head;
            best[end] = height(hull[head]) + p[end] * p[end];
        }
    }
    cout << best[n] << '\n';
}
