// Counts the children in 32 bits.
#include <bits/stdc++.h>
using namespace std;

unsigned children[3001];  // prefix sums of c[i]
long long moment[3001];   // prefix sums of i * c[i]
vector<long long> before, best;

// The distance for the houses from a to b, if all walk to a, or all to b.
long long walk_left(int a, int b) {
    return moment[b] - moment[a] - a * (children[b] - children[a]);
}
long long walk_right(int a, int b) {
    return b * (children[b] - children[a - 1]) - (moment[b] - moment[a - 1]);
}

// Fills best[low..high], whose previous schools are known to lie in [first, last].
void solve(int low, int high, int first, int last) {
    if (low > high) return;
    const int b = (low + high) / 2;
    long long least = LLONG_MAX;
    int previous = first;
    for (int a = first; a <= min(last, b - 1); ++a) {
        const int middle = (a + b) / 2;
        const long long cost = before[a] + walk_left(a, middle) + walk_right(middle + 1, b);
        if (cost < least) {
            least = cost;
            previous = a;
        }
    }
    best[b] = least;
    solve(low, b - 1, first, previous);
    solve(b + 1, high, previous, last);
}

int main() {
    int n, k;
    cin >> n >> k;
    best.resize(n + 1);
    for (int i = 1; i <= n; ++i) {
        long long c;
        cin >> c;
        children[i] = children[i - 1] + c;
        moment[i] = moment[i - 1] + i * c;
        best[i] = walk_right(1, i);
    }
    for (int school = 2; school <= k; ++school) {
        before = best;
        solve(school, n - k + school, school - 1, n);
    }
    long long answer = LLONG_MAX;
    for (int b = k; b <= n; ++b) answer = min(answer, best[b] + walk_left(b, n));
    cout << answer << '\n';
}
