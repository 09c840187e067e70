// Brute force: looks for a tree in every place of every building.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n * m > 900);
    vector<string> forest(n);
    for (string& row : forest) cin >> row;
    for (int h = 1; h <= n; ++h) {
        for (int w = 1; w <= m; ++w) {
            int places = 0;
            for (int top = 0; top + h <= n; ++top) {
                for (int left = 0; left + w <= m; ++left) {
                    bool empty = true;
                    for (int r = top; r < top + h; ++r)
                        for (int c = left; c < left + w; ++c) empty &= forest[r][c] == '.';
                    places += empty;
                }
            }
            cout << places << " \n"[w == m];
        }
    }
}
