// Starts from the sorted list, and makes each inversion by a swap of neighbours. O(n + k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long k;
    cin >> n >> k;
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    for (int front = 0; k > 0; ++front) {
        for (int i = n - 1; i > front && k > 0; --i, --k) swap(order[i - 1], order[i]);
    }
    for (const int value : order) cout << value << ' ';
    cout << '\n';
}
