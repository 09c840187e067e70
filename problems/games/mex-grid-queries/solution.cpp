// Mex Grid Queries: a cell is the Grundy value of two Nim heaps. O(1).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int y, x;
    cin >> y >> x;
    cout << ((y - 1) ^ (x - 1)) << '\n';
}
