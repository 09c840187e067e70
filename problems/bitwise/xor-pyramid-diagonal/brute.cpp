// Brute force: builds every row, and prints its first value. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    while (ssize(a) > 1) {
        cout << a[0] << ' ';
        vector<int> above;
        for (size_t i = 1; i < a.size(); ++i) above.push_back(a[i - 1] ^ a[i]);
        a = above;
    }
    cout << a[0] << '\n';
}
