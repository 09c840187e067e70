// Brute force: tests every two segments for a common point. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x1(n), y1(n), x2(n), y2(n);
    long long crossings = 0;
    for (int i = 0; i < n; ++i) {
        cin >> x1[i] >> y1[i] >> x2[i] >> y2[i];
        for (int j = 0; j < i; ++j) {
            if (x1[i] <= x2[j] && x1[j] <= x2[i] && y1[i] <= y2[j] && y1[j] <= y2[i]) ++crossings;
        }
    }
    cout << crossings << '\n';
}
