// Brute force: erases from a vector. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int p; cin >> p;) {
        cout << x[p - 1] << ' ';
        x.erase(x.begin() + p - 1);
    }
    cout << '\n';
}
