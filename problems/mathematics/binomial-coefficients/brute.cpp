// Brute force: builds Pascal's triangle for each query.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 100);
    while (n--) {
        int a, b;
        cin >> a >> b;
        toolkit::give_up_if(a > 1000);
        vector<int> row(a + 1);
        row[0] = 1;
        for (int things = 1; things <= a; ++things) {
            for (int i = things; i > 0; --i) row[i] = (row[i] + row[i - 1]) % 1'000'000'007;
        }
        cout << row[b] << '\n';
    }
}
