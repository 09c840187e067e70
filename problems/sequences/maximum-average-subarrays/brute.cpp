// Brute force: tries every length at every position. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int i = 0; i < n; ++i) {
        cin >> x[i];
        long long sum = 0, best_sum = 0, best_length = 1;
        for (int length = 1; length <= i + 1; ++length) {
            sum += x[i - length + 1];
            if (sum * best_length < best_sum * length) continue;
            best_sum = sum;
            best_length = length;
        }
        cout << best_length << ' ';
    }
    cout << '\n';
}
