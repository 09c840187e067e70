// Brute force: keeps all the mountains on which you can stand after each number of flights.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, visited = 0;
    cin >> n;
    toolkit::give_up_if(n > 300);
    vector<int> h(n);
    for (int& height : h) cin >> height;
    for (vector<int> here(n, 1); ranges::max(here) == 1; ++visited) {
        vector<int> next(n);
        for (int a = 0; a < n; ++a) {
            if (here[a] == 0) continue;
            for (const int step : {-1, 1}) {
                for (int b = a + step; 0 <= b && b < n && h[b] < h[a]; b += step) next[b] = 1;
            }
        }
        here.swap(next);
    }
    cout << visited << '\n';
}
