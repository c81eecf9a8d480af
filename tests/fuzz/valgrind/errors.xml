<error><kind>Leak_DefinitelyLost</kind><text>8 bytes in loss record 1</text><leakedbytes>8</leakedbytes><stack>
<frame><obj>/lib/vgpreload_memcheck.so</obj><fn>malloc</fn></frame>
<frame><obj>/a/cub3D</obj><fn>parse</fn><file>parse.c</file><line>7</line></frame>
<frame><obj>/a/cub3D</obj><fn>mlx_loop</fn></frame></stack></error>
<error><kind>InvalidRead</kind><what>Invalid read</what><stack><frame><obj>/a/cub3D</obj><fn>main</fn></frame></stack></error>
</valgrindoutput>
