// The costs of a stretch are convex in k, so two halves combine by merging their steps. O(n log n).
#include <bits/stdc++.h>
using namespace std;

using Costs = vector<int>;  // by the number of pairs
vector<int> x;

// Lowers best by every union of a left and a right choice, with `extra` more pairs at `price`.
void combine(const Costs& a, const Costs& b, int extra, int price, Costs& best) {
    for (size_t i = 0, j = 0; i < a.size();) {
        best[i + j + extra] = min(best[i + j + extra], a[i] + b[j] + price);
        const bool right =
            j + 1 < b.size() && (i + 1 == a.size() || b[j + 1] - b[j] < a[i + 1] - a[i]);
        ++(right ? j : i);
    }
}

// Entry 2i + j is for the values from low + i up to, but without, high - j.
array<Costs, 4> solve(int low, int high) {
    array<Costs, 4> result, left, right;
    const int middle = (low + high) / 2;
    if (high - low > 3) left = solve(low, middle), right = solve(middle, high);
    for (int i : {0, 1}) {
        for (int j : {0, 1}) {
            Costs& best = result[2 * i + j];
            best.assign((high - j - low - i) / 2 + 1, INT_MAX);
            best[0] = 0;
            if (high - low > 3) {
                combine(left[2 * i], right[j], 0, 0, best);
                combine(left[2 * i + 1], right[2 + j], 1, x[middle] - x[middle - 1], best);
            } else {
                for (int p = low + i + 1; p < high - j; ++p)
                    best[1] = min(best[1], x[p] - x[p - 1]);
            }
        }
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    x.resize(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    const Costs best = solve(0, n)[0];
    for (int k = 1; k <= n / 2; ++k) cout << best[k] << " \n"[k == n / 2];
}
