// Brute force: walks left from every position. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = 0; i < n; ++i) {
        int j = i - 1;
        while (j >= 0 && x[j] >= x[i]) --j;
        cout << j + 1 << ' ';
    }
    cout << '\n';
}
