// Tries every earlier element as the predecessor. O(n^2): too slow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), length(n, 1);
    for (int i = 0; i < n; ++i) {
        cin >> x[i];
        for (int j = 0; j < i; ++j) {
            if (x[j] < x[i]) length[i] = max(length[i], length[j] + 1);
        }
    }
    cout << *max_element(length.begin(), length.end()) << '\n';
}
