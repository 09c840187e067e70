// Cuts the table open at each gap in turn, and solves the straight bench. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> surplus(2 * n);  // twice round the table
    for (int i = 0; i < n; ++i) cin >> surplus[i];
    for (int i = 0; i < n; ++i) {
        int wants;
        cin >> wants;
        surplus[i] -= wants;
        surplus[n + i] = surplus[i];
    }
    long long best = LLONG_MAX;
    for (int first = 0; first < n; ++first) {
        long long flow = 0, steps = 0;
        for (int i = first; i < first + n; ++i) {
            flow += surplus[i];
            steps += abs(flow);
        }
        best = min(best, steps);
    }
    cout << best << '\n';
}
