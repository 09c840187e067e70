// Keeps the common convention that the first Z-value is n.
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "prefix_function.hpp"
#include "z_function.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    rt::FastWriter out;
    out.line(rt::z_function(s));
    out.line(rt::prefix_function(s));
}
