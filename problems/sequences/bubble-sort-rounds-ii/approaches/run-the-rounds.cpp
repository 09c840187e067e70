// Runs the rounds, each only as far as the last swap of the one before. O(n min(n, k)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int end = n; k > 0 && end > 1; --k) {
        int last_swap = 0;
        for (int i = 1; i < end; ++i) {
            if (x[i - 1] <= x[i]) continue;
            swap(x[i - 1], x[i]);
            last_swap = i;
        }
        end = last_swap;
    }
    for (const int value : x) cout << value << ' ';
    cout << '\n';
}
